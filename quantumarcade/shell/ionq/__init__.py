"""The window's side of IonQ: the account, remote jobs, and paying for them."""
