// Keeps the screen on. The Wake Lock API needs HTTPS, but no phone dims while it plays a film.

export class Awake {
  constructor(video) {
    this.video = video;
    // From a blob, since Safari plays nothing from a server that does not serve ranges.
    fetch("/awake.mp4")
      .then((reply) => reply.blob())
      .then((film) => (video.src = URL.createObjectURL(film)))
      .then(() => this.set(this.wanted), () => {});
    // Safari lets the screen sleep over a film that is muted or set to loop.
    video.ontimeupdate = () => {
      if (video.currentTime > 5) video.currentTime = 0;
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
