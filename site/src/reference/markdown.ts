import { createMarkdownProcessor } from "@astrojs/markdown-remark";

const processor = createMarkdownProcessor({ syntaxHighlight: false });

export const htmlOf = async (markdown: string) => (await (await processor).render(markdown)).code;
