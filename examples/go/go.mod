module example/rules

go 1.21
