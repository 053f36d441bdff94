// Rooms of two on a broker, each as busy as a real one: node rooms.mjs PORT ROOMS
// Prints the delay within which 95% of the messages came, and the share that came at all.
import mqtt from "mqtt";

const [port, rooms] = process.argv.slice(2).map(Number);
const SECONDS = 6;
const GLIMPSES_A_SECOND = 5; // One player aims for about half of the time.
const delays = [];
let sent = 0;
const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

const senders = [];
for (let room = 0; room < rooms; room++) {
  const join = () => mqtt.connectAsync(`ws://127.0.0.1:${port}`);
  const pair = await Promise.all([join(), join()]);
  await Promise.all(pair.map((client) => client.subscribeAsync(`carrom/${room}/+`)));
  pair[1].on("message", (_, payload) => delays.push(performance.now() - parseFloat(payload)));
  senders.push(() => pair[0].publish(`carrom/${room}/now`, String(performance.now()).padEnd(40)));
}
await Promise.all(
  senders.map(async (send) => {
    await sleep(Math.random() * 200);
    for (let n = 0; n < SECONDS * GLIMPSES_A_SECOND; n++, sent++) {
      send();
      await sleep(1000 / GLIMPSES_A_SECOND);
    }
  }),
);
await sleep(500);
delays.sort((a, b) => a - b);
console.log(delays[Math.floor(0.95 * delays.length)], delays.length / sent);
process.exit();
