// Runs before anything is painted, and chooses which of page.html's two apologies may be seen. It is
// apart from the main script and in the oldest syntax, so that it runs wherever any script does.

var root = document.documentElement;

function fail() {
  root.dataset.start = "failed";
}

root.dataset.start = "noModule" in HTMLScriptElement.prototype ? "begun" : "failed";
addEventListener("error", fail);
addEventListener("unhandledrejection", fail);
