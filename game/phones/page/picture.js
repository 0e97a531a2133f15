// A picture that was made tonight, and two ways to keep it: a download, and press-and-hold.

import { $ } from "./elements.js";

let wanted; // the id of the picture that is on show or on its way

// `download` resolves to a Blob, or to nothing if it failed.
export async function showPicture(picture, download) {
  if (picture?.id === wanted) return;
  wanted = picture?.id;
  $("picture").hidden = true;
  if (!picture) return;
  const blob = await download();
  if (wanted !== picture.id) return;
  if (!blob) {
    wanted = undefined; // so the next news, which comes within seconds, tries again
    return;
  }
  // A data URL holds the picture itself, so press-and-hold needs nothing more from the game.
  const reader = new FileReader();
  reader.onload = () => {
    if (wanted !== picture.id) return;
    Object.assign($("photo"), { src: reader.result, alt: picture.description ?? "" });
    URL.revokeObjectURL($("save").href);
    Object.assign($("save"), { href: URL.createObjectURL(blob), download: picture.name });
    $("picture").hidden = false;
  };
  reader.readAsDataURL(blob);
}
