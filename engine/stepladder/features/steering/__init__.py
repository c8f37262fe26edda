"""Steering for crowds: chasing in a straight line, and keeping apart."""
