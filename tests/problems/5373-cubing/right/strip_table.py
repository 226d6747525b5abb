import sys

# Each strip is a face and three stickers, numbered 1 to 9 on the net.
STRIPS = {
    "U": ["F123", "L123", "B123", "R123"],
    "D": ["F789", "R789", "B789", "L789"],
    "F": ["U789", "R147", "D321", "L963"],
    "B": ["U123", "L741", "D987", "R369"],
    "L": ["U147", "F147", "D147", "B963"],
    "R": ["U369", "B741", "D369", "F369"],
}
FACES = "UDFBLR"


def place(face, number):
    return FACES.index(face) * 9 + int(number) - 1


def clockwise_sources(face):
    sources = list(range(54))
    for number, old in enumerate("741852963", 1):
        sources[place(face, number)] = place(face, old)
    strips = STRIPS[face]
    for index in range(4):
        new, old = strips[index], strips[index - 1]
        for k in (1, 2, 3):
            sources[place(new[0], new[k])] = place(old[0], old[k])
    return sources


moves = {}
for face in FACES:
    once = clockwise_sources(face)
    moves[face + "+"] = once
    moves[face + "-"] = [once[once[source]] for source in once]

read = sys.stdin.readline
solved = [color for color in "wyrogb" for _ in range(9)]
for _ in range(int(read())):
    read()
    cube = solved
    for move in read().split():
        cube = [cube[source] for source in moves[move]]
    for row in (0, 3, 6):
        print("".join(cube[row : row + 3]))
