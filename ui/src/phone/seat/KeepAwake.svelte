<!--
@component Keeps the screen on. A page on plain HTTP gets no wake lock, but no browser sleeps while a video plays.

Safari counts only a video that has a sound track, is not muted and does not `loop`. Firefox wants the sound track.
Chromium also takes a muted one that fills the page, and that may start without a tap. `scripts/make-silent-clips`
makes the files.
-->
<script lang="ts">
  import mp4 from './silence.mp4?inline';
  import webm from './silence.webm?inline';

  /** The second at which the clip is rewound, well short of its end. */
  const REWIND_AT = 2;
  let video: HTMLVideoElement;

  async function play(): Promise<void> {
    if (document.hidden) return video.pause();
    if (!video.paused && !video.muted) return;
    video.muted = false;
    try {
      await video.play();
    } catch {
      // Sound needs a tap, and the next one tries again.
      if (!video?.isConnected) return;
      video.muted = true;
      await video.play().catch(() => {});
    }
  }

  $effect(() => {
    video.src = video.canPlayType('video/mp4; codecs="avc1.42E01E, mp4a.40.2"') ? mp4 : webm;
    void play();
    const playing = video;
    return () => playing.pause();
  });
</script>

<svelte:document onvisibilitychange={play} onclickcapture={play} />

<video
  bind:this={video}
  playsinline
  disableremoteplayback
  aria-hidden="true"
  ontimeupdate={() => {
    if (video.currentTime > REWIND_AT) video.currentTime = 0;
  }}
  onended={play}
></video>

<style>
  video {
    position: fixed;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: 100%;
    opacity: 0;
    pointer-events: none;
  }
</style>
