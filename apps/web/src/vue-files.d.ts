// vue-tsc reads .vue files itself. This is for the linter, which cannot.
declare module "*.vue" {
  const component: import("vue").DefineComponent;
  export default component;
}
