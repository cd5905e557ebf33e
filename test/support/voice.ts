/** Runs in a page. A browser with no screen has no voices. */
export function installVoice() {
  speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
}
