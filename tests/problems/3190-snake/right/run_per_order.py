N = int(input())
K = int(input())
사과 = [list(map(int, input().split())) for _ in range(K)]
L = int(input())
명령 = [input().split() for _ in range(L)]

오른쪽 = {'E': 'S', 'S': 'W', 'W': 'N', 'N': 'E'}
왼쪽 = {'E': 'N', 'N': 'W', 'W': 'S', 'S': 'E'}
이동 = {'E': (0, 1), 'S': (1, 0), 'W': (0, -1), 'N': (-1, 0)}
뱀 = [[1, 1]]
방향 = 'E'
시간 = 0


def 전진():
    global 시간
    시간 += 1
    머리 = [뱀[-1][0] + 이동[방향][0], 뱀[-1][1] + 이동[방향][1]]
    if min(머리) < 1 or max(머리) > N or 머리 in 뱀:
        print(시간)
        exit()
    뱀.append(머리)
    if 머리 in 사과:
        사과.remove(머리)
    else:
        뱀.pop(0)


for x, c in 명령:
    while 시간 < int(x):
        전진()
    방향 = 왼쪽[방향] if c == 'L' else 오른쪽[방향]
while True:
    전진()
