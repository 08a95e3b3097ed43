"""The front ends, which only draw and pass answers."""
