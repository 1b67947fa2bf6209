"""What every other part uses: errors, and reading and writing files on any system."""
