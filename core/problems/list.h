// Every problem, in the order shown. The name is its folder here and in web/problems.
// CMake and the page's build read this file too, so keep to one entry a line.
PROBLEM(snake)
PROBLEM(ladders)
PROBLEM(dice)
PROBLEM(dust)
PROBLEM(cameras)
PROBLEM(lab)
PROBLEM(regions)
PROBLEM(vacuum)
PROBLEM(shark)
PROBLEM(gears)
PROBLEM(marbles)
PROBLEM(tiles)
