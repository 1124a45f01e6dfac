// Runs a worker from its JavaScript and either the page's compiled module or the full module's address.
addEventListener(
  "message",
  ({ data: [glue, module] }) =>
    import(glue).then(({ default: init }) => init({ module_or_path: module })).catch(reportError),
  { once: true },
);
