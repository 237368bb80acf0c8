print(243, 3)
