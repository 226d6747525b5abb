n, k = map(int, input().split())
belt = list(map(int, input().split()))
robots = []  # positions, oldest first
worn = 0
step = 0
while worn < k:
    step += 1
    belt.insert(0, belt.pop())
    staying = []
    for pos in robots:
        pos += 1
        if pos == n - 1:
            continue
        if belt[pos + 1] > 0 and not (staying and staying[-1] == pos + 1):
            pos += 1
            belt[pos] -= 1
            if belt[pos] == 0:
                worn += 1
        if pos < n - 1:
            staying.append(pos)
    robots = staying
    if belt[0] > 0:
        robots.append(0)
        belt[0] -= 1
        if belt[0] == 0:
            worn += 1
print(step)
