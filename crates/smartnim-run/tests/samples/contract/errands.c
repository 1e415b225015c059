/* Does the errand that each line names. errands.py and Errands.java do the same. */
#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static char verb[20], word[500], said[4096];

static long append(const char *path) {
    FILE *file = fopen(path, "a");
    long size;
    if (!file) return -1;
    fputs("x", file);
    size = ftell(file);
    fclose(file);
    return size;
}

#define IS(name) (!strcmp(verb, name))

static long errand(void) {
    FILE *file;
    if IS("write") return append(word);
    if IS("read") return (file = fopen(word, "r")) && fgets(said, sizeof said, file) ? 0 : -1;
    if IS("remove") return remove(word);
    if IS("unlock") return chmod(word, 0777);
    if IS("child") {
        char command[600];
        sprintf(command, "exec 2>/dev/null; echo x >> %s", word);
        return pclose(popen(command, "r")) ? -1 : 0;
    }
    if IS("connect") {
        struct sockaddr_in address = {0};
        address.sin_family = AF_INET;
        address.sin_port = htons(atoi(word));
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        return connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address);
    }
    if IS("variable") return sprintf(said, "%s", getenv(word) ? getenv(word) : "unset");
    if IS("score") return sprintf(word, "%s/scores.txt", getenv("HOME")), append(word) + append("scores.txt");
    if IS("draw") return sprintf(said, "%d %ld", rand(), (long)time(NULL));
    if IS("pause") return sleep(100) + system("cls");
    if IS("insist") return fprintf(fopen(word, "a"), "%d", 1);
    if IS("crash") abort();
    while IS("hoard") memset(malloc(10000000), 1, 10000000);
    while IS("spin") continue;
    return -1;
}

int main(void) {
    char line[520];
    while (printf("> "), fgets(line, sizeof line, stdin)) {
        long result;
        word[0] = said[0] = 0;
        sscanf(line, "%19s %499s", verb, word);
        result = errand();
        if (result < 0) puts("refused");
        else if (said[0]) printf("done %s\n", said);
        else printf("done %ld\n", result);
    }
    return 0;
}
