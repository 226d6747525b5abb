import sys


class Snake:
    def __init__(self):
        self.body = [[1, 1]]
        self.dr, self.dc = 0, 1

    def next_head(self):
        r, c = self.body[0]
        return [r + self.dr, c + self.dc]

    def rotate(self, way):
        if way == "D":
            self.dr, self.dc = self.dc, -self.dr
        else:
            self.dr, self.dc = -self.dc, self.dr


def solution():
    read = sys.stdin.readline
    N = int(read())
    apples = [list(map(int, read().split())) for _ in range(int(read()))]
    commands = [read().split() for _ in range(int(read()))]

    snake = Snake()
    time = 0
    #@ step = 0; print("@", 0, vars(snake), apples, time, file=sys.stderr)
    while True:
        time += 1
        head = snake.next_head()
        if not (1 <= head[0] <= N and 1 <= head[1] <= N) or head in snake.body:
            return time
        snake.body.insert(0, head)
        if head in apples:
            apples.remove(head)
        else:
            snake.body.pop()
        if commands and int(commands[0][0]) == time:
            snake.rotate(commands.pop(0)[1])
        #@ step += 1; print("@", step, vars(snake), apples, time, file=sys.stderr)


if __name__ == "__main__":
    print(solution())
