N, M, r, c, K = map(int, input().split())
지도 = [input().split() for _ in range(N)]
값 = ['0'] * 7
위, 북, 동 = 1, 2, 3  # 마주 보는 면의 번호 합은 7
답 = []

for 명령 in input().split():
    if 명령 == '1' and c < M - 1:
        c += 1
        위, 동 = 7 - 동, 위
    elif 명령 == '2' and c > 0:
        c -= 1
        위, 동 = 동, 7 - 위
    elif 명령 == '3' and r > 0:
        r -= 1
        위, 북 = 7 - 북, 위
    elif 명령 == '4' and r < N - 1:
        r += 1
        위, 북 = 북, 7 - 위
    else:
        continue
    if 지도[r][c] == '0':
        지도[r][c] = 값[7 - 위]
    else:
        값[7 - 위], 지도[r][c] = 지도[r][c], '0'
    답.append(값[위])
print('\n'.join(답))
