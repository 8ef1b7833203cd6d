// One picture, or a PDF's first page, on a page of its own shape.

#let job = json("job.json")
#set page(width: job.width * 1pt, height: auto, margin: 0pt)
#image(job.file, width: 100%)
