print("aabaaabaaa")
print("aabaaa")
