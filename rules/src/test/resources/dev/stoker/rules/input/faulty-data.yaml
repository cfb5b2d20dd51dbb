name: shelf
slots: many
