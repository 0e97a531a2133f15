// Keeps the screen on. The Wake Lock API needs HTTPS, but no phone dims while it plays a film.

const REWIND_AT_SECONDS = 5;

export class Awake {
  constructor(video) {
    this.video = video;
    // The phone may be playing the party's music, which a film with sound would stop. Safari stays
    // awake only for a film with sound, so it is asked to mix the two. Chrome accepts a muted film
    // that covers the page.
    if (navigator.audioSession) navigator.audioSession.type = "ambient";
    else video.muted = true;
    // From a blob, since Safari plays nothing from a server that does not serve ranges.
    fetch("/awake.mp4")
      .then((reply) => reply.blob())
      .then((film) => (video.src = URL.createObjectURL(film)))
      .then(() => this.set(this.wanted))
      .catch(() => {}); // the game plays on without it
    // Safari lets the screen sleep over a film that is set to loop.
    video.ontimeupdate = () => {
      if (video.currentTime > REWIND_AT_SECONDS) video.currentTime = 0;
    };
    addEventListener("click", () => {
      // A film that was loaded during a tap may later start without one.
      if (video.paused && !this.wanted) video.load();
      this.set(this.wanted);
    });
  }

  set(wanted) {
    this.wanted = wanted;
    if (!wanted) this.video.pause();
    else if (this.video.src && this.video.paused) this.video.play().catch(() => {});
  }
}
