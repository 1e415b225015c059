about-check = check
