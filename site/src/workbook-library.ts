// Loaded whole, the library would bring its writers, which Safari 15 cannot parse.
export { formatValue, readXlsx } from "hucre";
