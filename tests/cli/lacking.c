/* `lacking landlock|seccomp|listener COMMAND...` runs a command as if the kernel lacked that. */
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { LANDLOCK_CREATE_RULESET = 444, NO_CALL = 9999 };

int main(int count, char **words) {
    if (count < 3) return 99;
    const int lacks_landlock = !strcmp(words[1], "landlock"), lacks_seccomp = !strcmp(words[1], "seccomp");
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ, lacks_landlock ? LANDLOCK_CREATE_RULESET : NO_CALL, 3, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ, lacks_seccomp ? SYS_prctl : NO_CALL, 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args)),
        BPF_JUMP(BPF_JMP | BPF_JEQ, PR_GET_SECCOMP, 0, 1),
        BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | ENOSYS),
        BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW),
    };
    const struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    /* A process can have one listener, so taking it here leaves none, as on some WSL setups. */
    const int flags = lacks_landlock || lacks_seccomp ? 0 : SECCOMP_FILTER_FLAG_NEW_LISTENER;
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    const long listener = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &filter);
    /* The copy stays open in the command. */
    if (listener < 0 || (flags && dup((int)listener) < 0)) return 99;
    execv(words[2], words + 2);
    return 99;
}
