interface ImportMetaEnv {
  readonly BUILD_API_URL: string;
  readonly BROWSER_API_URL: string;
}

declare module "swagger-ui-dist/swagger-ui-es-bundle.js" {
  export { SwaggerUIBundle as default } from "swagger-ui-dist";
}
