/**
 * Runs in the page, before its own script. `timeWork(action)` resolves to the milliseconds spent
 * in the action, in the frame that follows, in layout, and in rasterising the board. The wait
 * for that frame is not work, and is left out.
 */
export function installStopwatch() {
  const nextFrame = window.requestAnimationFrame.bind(window);
  let spent = 0;
  const timed = (work) => {
    const start = performance.now();
    work();
    spent += performance.now() - start;
  };
  window.requestAnimationFrame = (callback) => nextFrame((time) => timed(() => callback(time)));

  window.timeWork = async (action) => {
    await new Promise(nextFrame);
    await new Promise((resolve) => setTimeout(resolve));
    spent = 0;
    timed(action);
    await new Promise(nextFrame);
    timed(() => {
      document.body.getBoundingClientRect();
      // A canvas only records its drawing until its pixels are asked for.
      document.getElementById("board").getContext("2d").getImageData(0, 0, 1, 1);
    });
    return spent;
  };
}
