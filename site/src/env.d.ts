interface ImportMetaEnv {
  readonly BUILD_API_URL: string;
  readonly BROWSER_API_URL: string;
  /** False on a static host, which has only the pages that were built. */
  readonly HAS_OWN_SERVER: boolean;
}

declare module "swagger-ui-dist/swagger-ui-es-bundle.js" {
  export { SwaggerUIBundle as default } from "swagger-ui-dist";
}
