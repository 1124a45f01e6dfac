// Runs the page's own compiled module as its scoring worker, so the two always come from one release.
addEventListener(
  "message",
  ({ data: [glue, module] }) =>
    import(glue).then(({ default: init }) => init({ module_or_path: module })).catch(reportError),
  { once: true },
);
