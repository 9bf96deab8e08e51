"""The rules that carry a campaign on."""
