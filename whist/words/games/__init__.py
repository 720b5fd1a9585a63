"""The words of German, knock-out and nomination whist."""
