"""What each message says. Layouts take views and return pages; they send nothing."""
