"""Measurements that are too slow and too noisy to be tests."""
