#include <stdio.h>
#define MAX(a, b) ((a) > (b) ? (a) : (b))

struct day {
    int time;
    int price;
    int best;
};

struct day days[21];
//@ void show(int k) { fprintf(stderr, "@ %d", k); for (int i = 0; i < 21; i++) fprintf(stderr, " %d,%d,%d", days[i].time, days[i].price, days[i].best); fputs("\n", stderr); }

int main(void) {
    int n, i;
    struct day *p;

    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        scanf("%d %d", &days[i].time, &days[i].price);
    }

    //@ show(0);
    for (p = days + n - 1; p >= days; p--) {
        int left = days + n - p;
        p->best = p[1].best;
        if (p->time > left) {
            //@ show(left);
            continue;
        }
        p->best = MAX(p->best, p->price + p[p->time].best);
        //@ show(left);
    }
    printf("%d\n", days[0].best);
    return 0;
}
