export const STORAGE_FULL =
  "The browser's storage is full, so this was not saved. What was saved before is safe. Close the open text, or free some disk space, and try again.";
