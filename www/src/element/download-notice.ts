/** A browser remembers that a script could not be imported, so only a new visit fetches it again. */
export function downloadNotice(what: string): HTMLElement {
  const button = document.createElement("button");
  button.textContent = "Reload the page";
  button.addEventListener("click", () => {
    location.reload();
  });
  const notice = document.createElement("p");
  notice.role = "alert";
  notice.className = "mistake";
  notice.append(`The ${what} could not be downloaded. `, button);
  return notice;
}
