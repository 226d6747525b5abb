import sys


def spin(face):
    face[:] = [list(row) for row in zip(*face[::-1])]


def turn(side):
    if side == 'U':
        spin(U)
        F[0], L[0], B[0], R[0] = R[0], F[0], L[0], B[0]
    elif side == 'D':
        spin(D)
        F[2], R[2], B[2], L[2] = L[2], F[2], R[2], B[2]
    elif side == 'F':
        spin(F)
        for i in range(3):
            U[2][i], R[i][0], D[0][2 - i], L[2 - i][2] = L[2 - i][2], U[2][i], R[i][0], D[0][2 - i]
    elif side == 'B':
        spin(B)
        for i in range(3):
            U[0][i], L[2 - i][0], D[2][2 - i], R[i][2] = R[i][2], U[0][i], L[2 - i][0], D[2][2 - i]
    elif side == 'L':
        spin(L)
        for i in range(3):
            U[i][0], F[i][0], D[i][0], B[2 - i][2] = B[2 - i][2], U[i][0], F[i][0], D[i][0]
    else:
        spin(R)
        for i in range(3):
            U[i][2], B[2 - i][0], D[i][2], F[i][2] = F[i][2], U[i][2], B[2 - i][0], D[i][2]


#@ step = 0
for tc in range(int(input())):
    U, D, F, B, L, R = [[[color] * 3 for _ in range(3)] for color in 'wyrogb']
    n = int(input())
    #@ if tc == 0: print("@", 0, U, D, F, B, L, R, file=sys.stderr)
    for cmd in input().split():
        for _ in range(1 if cmd[1] == '+' else 3):
            turn(cmd[0])
        #@ step += 1; print("@", step, U, D, F, B, L, R, file=sys.stderr)
    for line in U:
        print(''.join(line))
