@echo off
for /l %%i in (1,1,%1) do (
    generator %%i > in
    reference < in > want
    %2 %3 < in > got
    fc want got > nul || exit /b 1
)
