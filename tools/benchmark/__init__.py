"""The figures of docs/performance.md: python -m tools.benchmark"""
