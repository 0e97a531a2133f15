// What outlives a reload. A browser that forbids storage still plays, until it is reloaded.

const inMemory = new Map();

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key)) ?? inMemory.get(key);
  } catch {
    return inMemory.get(key);
  }
}

export function keep(key, value) {
  inMemory.set(key, value);
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // `inMemory` has it.
  }
}
