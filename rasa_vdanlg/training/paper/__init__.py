"""The papers' experiments on the RNNLG corpus. Nothing that serves or adapts a bot imports this package."""
