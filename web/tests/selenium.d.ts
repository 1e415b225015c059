// Node needs these modules' full paths, under which @types/selenium-webdriver does not know them.

declare module "selenium-webdriver/http/index.js" {
  export * from "selenium-webdriver/http";
}

declare module "selenium-webdriver/remote/index.js" {
  export * from "selenium-webdriver/remote";
}

declare module "selenium-webdriver/net/portprober.js" {
  export function findFreePort(): Promise<number>;
}
