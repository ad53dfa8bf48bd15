"""What rules mean."""
