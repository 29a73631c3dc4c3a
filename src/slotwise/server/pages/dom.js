export const byId = (id) => document.getElementById(id);

// Children that are strings become text nodes, so nothing that a user or a schema says is ever parsed as markup.
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

// Names such as "constructor" are fair names for a slot.
export const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);

export function showError(place, error) {
  place.textContent = error?.message ?? "";
  place.hidden = !error;
}
