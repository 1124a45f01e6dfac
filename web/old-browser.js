// Tells a browser that is older than package.json's list so. It is in ES5, and no module, so that any browser runs it.
(function () {
  // A module whose one function gives a vector: (module (func (result v128) i32.const 0 i8x16.splat))
  var SIMD = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
  ];
  // These came with Firefox 115 (and Chrome 110), and with Chrome 111.
  var isRecent = "toSorted" in [] && CSS.supports("color", "color-mix(in srgb, red, blue)");
  var hasWebAssembly = typeof WebAssembly === "object";
  // SIMD came with Safari 16.4.
  if (isRecent && hasWebAssembly && WebAssembly.validate(new Uint8Array(SIMD))) return;

  var notice = document.createElement("p");
  notice.className = "banner too-old";
  notice.setAttribute("role", "alert");
  notice.textContent =
    isRecent && !hasWebAssembly
      ? "Sumlens needs WebAssembly, which is switched off in this browser. Lockdown Mode or a strict security setting " +
        "can do that. Allow it for this site, or use another browser."
      : "This browser is too old for Sumlens, which may not start or may look wrong. It needs Safari 16.4 (on an iPad " +
        "or iPhone, version 16.4 of the system), Chrome 111, Firefox 115, or anything newer. Update it, or use another device.";
  document.body.insertBefore(notice, document.body.firstChild);
})();
