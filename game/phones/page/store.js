// What outlives a reload. A browser that forbids storage still plays, until it is reloaded.

const spare = new Map();

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key)) ?? spare.get(key);
  } catch {
    return spare.get(key);
  }
}

export function keep(key, value) {
  spare.set(key, value);
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // `spare` has it.
  }
}
