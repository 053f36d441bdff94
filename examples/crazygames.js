// carrom build --embed --adapter examples/crazygames.js --zip carrom.zip
const order = (carrom) => postMessage({ carrom }, "*");

// Events wait their turn behind the SDK's start. Off the portal it is disabled, and they never run.
let sdk;
let queue = new Promise((resolve) => {
  const script = document.createElement("script");
  script.src = "https://sdk.crazygames.com/crazygames-sdk-v3.js";
  script.onload = async () => {
    sdk = window.CrazyGames.SDK;
    await sdk.init();
    if (sdk.environment !== "disabled") resolve(sdk.game.loadingStart());
  };
  document.head.append(script);
});

let boardOver = false;
const handlers = {
  ready: () => sdk.game.loadingStop(),
  "play-started": () => sdk.game.gameplayStart(),
  "play-stopped": () => sdk.game.gameplayStop(),
  "board-over": () => (boardOver = true),
  // Between two boards is a natural break.
  "board-started"() {
    if (!boardOver) return;
    boardOver = false;
    const resume = () => order("resume");
    order("pause");
    sdk.ad.requestAd("midgame", { adStarted() {}, adFinished: resume, adError: resume });
  },
};

addEventListener("carrom", ({ detail }) => {
  queue = queue.then(handlers[detail.carrom]).catch(console.warn);
});
