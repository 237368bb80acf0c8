about-doctor = Show which compilers were found, what is enforced, and how to get what is missing
column-language = Language
column-version = Version
column-found-at = Found at
column-enforced = Enforced
column-rule = Rule
doctor-not-found = not found
doctor-enforced = { $enforced ->
    [true] yes
   *[false] no
    }
doctor-guard = { $guard ->
    [limits] Time, memory and output are limited
    [processes] The number of processes is limited
    [cleanup] Programs end when upsolve is killed
    [writing] Programs cannot change your files
    [reading] Programs cannot read your files
   *[network] Programs cannot use the network
    }
doctor-cache = Builds are kept in `{ $path }`.
doctor-settings = To choose another compiler, name it in `{ $path }`.

only-writing-guarded = On Windows, a program that upsolve runs cannot change your files, but it can read them and use the network.
    .fix = Run only programs that you trust.
unconfined = On this system, a program that upsolve runs can read and change your files, and use the network.
    .fix = Run only programs that you trust.
strays-unguarded = If upsolve is killed, a program that is waiting may stay behind.

compiler-too-old = { $file } seems to use newer C++ than { $tool } { $version } knows. The program was not judged.
    .fix = Install a newer compiler, such as the one in Red Panda C++ (https://github.com/royqh1979/RedPanda-CPP). If your contest allows only C++14, rewrite that line.
only-on-linux = The program uses `{ $name }`, which a judge's Linux has and this system does not. The program was not judged.
    .fix = Leave out the lines that use it while you test here. upsolve already makes the stack as large as the memory limit.
console-call-skipped = Line { $line } has `system("{ $command }")`, which was left out for this run.
    .fix = Delete it before you submit: a judge may call it a runtime error.
narrow-long = Line { $line } has a `long`, which has 32 bits on Windows and 64 on Linux, so a judge may get another result.
    .fix = Write `long long`, which has 64 bits everywhere.
