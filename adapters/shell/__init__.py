"""The laptop's shell: real bash in bubblewrap, or else bashkit."""
