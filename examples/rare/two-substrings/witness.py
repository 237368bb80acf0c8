print("ABAXAB")
