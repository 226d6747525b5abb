let text = '';
process.stdin.on('data', (chunk) => {
  text += chunk;
});
process.stdin.on('end', () => {
  const [n, m, ...nums] = text.trim().split(/\s+/).map(Number);
  const board = Array.from({ length: 101 }, (_, i) => i);
  for (let i = 0; i < n + m; i++) board[nums[2 * i]] = nums[2 * i + 1];
  const best = Array(101).fill(Infinity);

  function dfs(pos, count) {
    if (count >= best[pos]) return; // 이미 더 빨리 온 적이 있다
    best[pos] = count;
    for (let die = 6; die >= 1; die--) {
      if (pos + die <= 100) dfs(board[pos + die], count + 1);
    }
  }

  dfs(1, 0);
  process.stdout.write(`${best[100]}\n`);
});
